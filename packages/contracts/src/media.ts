export const imageUploadPath = '/api/images';
